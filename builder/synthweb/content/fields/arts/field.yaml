name: arts
sensitive: false
