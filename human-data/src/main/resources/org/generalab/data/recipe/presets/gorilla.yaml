# Gorilla's Task Builder 1 and 2. Each task node is a file, so a person's files are parts of one session.
format: 1
drop:
  end of file: {Event Index: END OF FILE}
  not an answer: {Response Type: [continue, info, action]}
participant: [Participant Public ID, Participant Private ID]
timeout: [{Timed Out: 1}, {Response Type: timedOut}]
response: Response
rt: Reaction Time
order: UTC Timestamp
repeats: join
