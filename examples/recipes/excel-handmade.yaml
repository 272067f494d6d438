format: 1
sheets: [Training, Test]
missing: ['-']
fill-down: Subject
drop:
  summary: {'Trial #': mean}
participant: Subject
phase: {from: '@sheet', map: {Training: train, Test: test}}
stimulus: {from: Pattern, pad: 4}
response: Answer
feedback: Correct category
rt: RT (ms)
