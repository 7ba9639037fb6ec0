version: 1
name: Queue
release: 1.10
explain: [Status]
required_grade: declared
waivers:
  - code: untested-unit
    id: GRID
    reason: Only the shell uses it.
allow_undefined:
  - function: main
    origin: Slots
    reason: An empty slot may hold anything.
