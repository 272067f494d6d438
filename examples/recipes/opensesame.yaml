format: 1
preset: opensesame
participant: {text: 'p0{subject_nr}'}
phase: phase
stimulus: {from: pattern, pad: 4}
feedback: correct_response
labels: {map: {f: A, j: B}}
