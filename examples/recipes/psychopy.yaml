format: 1
preset: psychopy
drop:
  practice: {practice.thisN: {is: filled}}
keep: [{train.thisN: {is: filled}}, {test.thisN: {is: filled}}]
phase: {if: {train.thisN: {is: filled}}, then: {text: train}, else: {text: test}}
response: {from: [train_resp.keys, test_resp.keys], item: 1}
feedback: corrAns
rt: {from: [train_resp.rt, test_resp.rt], item: 1, unit: s}
features: [d1, d2, d3, d4]
labels: {map: {f: A, j: B}}
