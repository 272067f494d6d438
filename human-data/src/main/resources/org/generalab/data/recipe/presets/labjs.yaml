# lab.js. Every component is a row, and the id may stand on the first alone.
format: 1
fill-down: participant
participant: participant
timeout: {ended_on: timeout}
response: response
rt: duration
