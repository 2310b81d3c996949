name: agriculture
sensitive: false
