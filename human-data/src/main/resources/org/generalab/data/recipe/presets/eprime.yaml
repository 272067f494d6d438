# E-Prime, exported from E-DataAid as text. A timeout is an empty RESP.
format: 1
missing: ['NULL', '.']
participant: Subject
run: {text: '{Session} {SessionDate} {SessionTime}'}
