format: 1
preset: bids
phase: trial_type
stimulus: {from: stim_file, match: '[01]{4}'}
response: response
feedback: correct_response
labels: {map: {f: A, j: B}}
