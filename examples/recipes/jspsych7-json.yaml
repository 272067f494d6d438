format: 1
preset: jspsych
drop:
  practice: {phase: practice}
keep: {task: classify}
phase: {from: phase, map: {training: train, transfer: test}}
participant: subject
stimulus: {from: features, as: bits}
response: response
feedback: correct_response
labels: {map: {f: A, j: B}}
