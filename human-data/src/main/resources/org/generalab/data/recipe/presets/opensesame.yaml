# OpenSesame and OSWeb. The logger repeats a variable's last value, so feedback counts only in training.
format: 1
quotes: backslash
drop:
  practice: {practice: 'yes'}
participant: subject_nr
run: datetime
timeout: {response_keyboard_response: {is: empty}, response_time_keyboard_response: {is: filled}}
response: response
rt: response_time
