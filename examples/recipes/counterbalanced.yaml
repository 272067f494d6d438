format: 1
preset: psychopy
keep: [{train.thisN: {is: filled}}, {test.thisN: {is: filled}}]
phase: {if: {train.thisN: {is: filled}}, then: {text: train}, else: {text: test}}
response: {from: [train_resp.keys, test_resp.keys], item: 1}
feedback: corrAns
rt: {from: [train_resp.rt, test_resp.rt], item: 1, unit: s}
# Each person's row of counterbalance.csv names the symptom behind each feature, and the key for each category.
features:
  - {table: counterbalance.csv, by: {participant: participant}, get: dim1, as: column}
  - {table: counterbalance.csv, by: {participant: participant}, get: dim2, as: column}
  - {table: counterbalance.csv, by: {participant: participant}, get: dim3, as: column}
  - {table: counterbalance.csv, by: {participant: participant}, get: dim4, as: column}
labels:
  decode:
    A: {table: counterbalance.csv, by: {participant: participant}, get: key_A}
    B: {table: counterbalance.csv, by: {participant: participant}, get: key_B}
