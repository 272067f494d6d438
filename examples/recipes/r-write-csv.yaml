format: 1
participant: participant
phase: phase
trial: trial
stimulus: stimulus
response: response
feedback: feedback
rt: rt
