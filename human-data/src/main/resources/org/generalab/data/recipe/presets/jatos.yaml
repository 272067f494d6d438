# JATOS holding jsPsych data: a plain export, or an archive with a data.txt for each component.
format: 1
files: ['*.txt']
counter: trial_index
rt: rt
