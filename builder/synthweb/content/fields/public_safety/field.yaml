name: public safety
sensitive: true
