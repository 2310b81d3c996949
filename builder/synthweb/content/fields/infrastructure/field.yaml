name: infrastructure
sensitive: false
