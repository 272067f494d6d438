format: 1
preset: labjs
keep: {sender: Stimulus}
phase: phase
features: [d1, d2, d3, d4]
feedback: answer
labels: {map: {f: A, j: B}}
