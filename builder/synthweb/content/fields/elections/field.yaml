name: elections
sensitive: true
