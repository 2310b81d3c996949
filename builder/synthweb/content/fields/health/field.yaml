name: health
sensitive: true
