format: 1
preset: eprime
drop:
  practice: {'Procedure[Trial]': PracProc}
participant: {text: 'p0{Subject}'}
phase: {from: 'Procedure[Trial]', map: {TrainProc: train, TestProc: test}}
stimulus: {from: Picture, match: '[01]{4}'}
response: [TrainStim.RESP, TestStim.RESP]
feedback: CorrectAnswer
rt: [TrainStim.RT, TestStim.RT]
labels: {map: {f: A, j: B}}
