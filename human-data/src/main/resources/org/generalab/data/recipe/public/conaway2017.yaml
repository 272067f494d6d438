format: 1
files: [e1.csv, e2a.csv]
let:
  study: {from: '@file', match: '^\w+'}
participant: {text: '{study}-{subjectid}'}
condition: [{text: '{study}-{condition}'}, study]
phase: {from: phase, map: {training: train, generalization: test}}
trial: responsenumber
features: [F1, F2]
# In the training rows of e1.csv, these two columns are swapped.
response: {if: {study: e1, phase: training}, then: correctresponse, else: response}
feedback: {if: {study: e1, phase: training}, then: response, else: correctresponse}
rt: {from: rt, unit: s}
