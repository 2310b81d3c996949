name: sport
sensitive: false
