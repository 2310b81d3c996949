name: space science
sensitive: false
