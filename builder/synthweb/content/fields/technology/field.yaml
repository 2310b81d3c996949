name: technology
sensitive: false
