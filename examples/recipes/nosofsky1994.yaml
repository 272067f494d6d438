format: 1
drop:
  padding: {resp: {is: empty}}
participant: subj
condition: {text: 'type{type}'}
phase: {text: train}
order: block
trial: trial
stimulus: {from: logstim, map: {1: 000, 2: 001, 3: 010, 4: 011, 5: 100, 6: 101, 7: 110, 8: 111}}
response: resp
feedback: cat
