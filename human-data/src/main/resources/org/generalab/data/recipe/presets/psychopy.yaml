# PsychoPy and Pavlovia. Each loop and component has its own columns, and times are in seconds.
format: 1
files: ['*.csv', '*.tsv']
participant: [participant, __participant]
run: [date, __datetime]
