name: archaeology
sensitive: false
