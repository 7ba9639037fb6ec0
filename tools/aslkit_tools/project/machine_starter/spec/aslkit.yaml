version: 1
name: NAME
release: 0.1.0
