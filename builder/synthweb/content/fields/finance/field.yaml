name: finance
sensitive: true
