# What every game says. A game's own text/en.yaml may replace any of these under the same key.
# {name} is filled in during play.
seat:
  White: White
  Brown: Brown
  Red: Red
  Orange: Orange
  Yellow: Yellow
  Green: Green
  Teal: Teal
  Blue: Blue
  Purple: Purple
  Pink: Pink

list:
  separator: ", "
  none: nothing

lobby:
  sit: Sit here
  claim: Play this too
  release: Give up
  free: Free
  claimed: "{name} (as well as {seat})"
  option_on: "{option}: on"
  option_off: "{option}: off"
  start_player: "Start player: {seat}"
  random: random
  start: Start
  ready: "{count} players. The host presses Start."
  wrong_count: "This game is for {fewest} to {most} players. One person may play several seats.\nIf Sit here does nothing, click your name at the top right, then Change Color."
  version: "Version {version}. The rules are in the notebook."
  sit_first: Sit down first. Then you can play a second seat too.
  taken: "{seat} is taken."
  host_only: Only the host or a promoted player can do that.
  claims: "{name} plays {seat} as well."
  damaged: >-
    The saved game cannot be opened: it is damaged, or was made by another version of this mod.
    It is kept as it is until you press Start.

seats:
  title: Seats
  hint: An empty seat waits until someone sits in it, or the host gives it to another player.
  give: "Give to {seat}"
  empty: Empty
  not_playing: Not in this game
  restart: End this game
  restart_sure: Press again to end it
  restarted: "{name} cleared the table for a new game."

table:
  tidy: Tidy
  tidy_tip: Put every piece back where it belongs
  seats: Seats
  seats_tip: Take an empty seat, or end the game
  scores: Scores
  close: Close
  back: Back
  more: More...
  undo: Undo
  undone: "{seat} took back a move."
  nothing_to_undo: You have nothing to take back. Undo goes back as far as the last draw or hidden choice.
  your_turn: "{seat}, it is your turn."
  not_yours: "That piece is {seat}'s."
  not_your_turn: It is not your turn.
  one_at_a_time: Move one piece at a time.
  protected: The script looks after the game's pieces. They cannot be flipped, copied or deleted.
  vacant: "Waiting for someone to play {seat}. Press Seats."

menu:
  waiting: Wait for your turn.
  play_this: Play
  end_turn: End turn

score:
  times: "{count} × {each} = {points}"
  winner: "{seats} wins!"
  winners: "{seats} share the win!"
  total: Total
  new_game: New game

refusal:
  malformed: That is not a move in this game.
  game_over: The game is over.
  not_now: You cannot do that now.
  impossible: That cannot happen now.
