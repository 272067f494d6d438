format: 1
files: 'NSW*-Data.csv'
let:
  study: {from: '@file', match: '^NSW\d+'}
  arm: {from: group, map: {single pos: single-pos, distant neg: distant-neg}, otherwise: group}
participant: subj
condition: {text: '{study}-{arm}'}
phase: {text: test}
trial: trialNum
features: [x]
rating: y
