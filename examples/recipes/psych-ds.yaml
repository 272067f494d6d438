format: 1
preset: psych-ds
phase: phase
trial: trial_id
stimulus: {from: stimulus, match: '[01]{4}'}
response: key
feedback: correct_key
rt: rt
labels: {map: {f: A, j: B}}
