format: 1
preset: gorilla
drop:
  practice: {display: practice}
keep: {Screen Name: choice}
phase: display
stimulus: {from: image, match: '[01]{4}'}
feedback: ANSWER
labels: {map: {f: A, j: B}}
