format: 1
preset: jspsych
drop:
  practice: {phase: practice}
keep: {task: classify}
phase: {from: phase, map: {training: train, transfer: test}}
participant: subject
stimulus: {from: stimulus, match: '[01]{4}'}
response: key_press
feedback: correct_response
labels: {map: {70: A, 74: B, f: A, j: B}}
