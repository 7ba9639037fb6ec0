version: 1
name: aslkit tile model
explain: [_TileFault]
