format: 1
participant: vp
phase: phase
trial: trial
features: [d1, d2, d3, d4]
response: key
feedback: corr.key
rt: {from: rt.s, unit: s}
labels: {map: {f: A, j: B}}
