# jsPsych 6 to 8. Every screen is a row, and trial_index starts again with each session.
format: 1
counter: trial_index
rt: rt
