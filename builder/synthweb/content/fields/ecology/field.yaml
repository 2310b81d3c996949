name: ecology
sensitive: false
