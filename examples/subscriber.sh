#!/bin/sh
# Prints each event of Candor's feed as a line of JSON, and goes on where it stopped. It needs
# only curl, and reads server-sent events.
#
#   CANDOR_URL=http://localhost:4000 CANDOR_API_KEY=candor_... sh subscriber.sh feed.cursor
set -eu

url=${CANDOR_URL:-http://localhost:4000}
cursor_file=${1:-feed.cursor}
feed='subscription ($after: String) { feed(after: $after) { cursor topic at subject { __typename id } runEvent { type node } } }'

# The key goes in by standard input, so that it does not show in the list of processes. TCP's
# keepalive finds a dead server; curl's --speed-limit would also end a stream that is only quiet.
post() {
  curl --silent --show-error --no-buffer --keepalive-time 12 "${url%/}/graphql" \
    --header 'Content-Type: application/json' --header "Accept: $1" --data "$2" --header @- <<HEADERS
${CANDOR_API_KEY:+Authorization: Bearer $CANDOR_API_KEY}
HEADERS
}

# Saves the text between the first argument's end and the next quote.
save_cursor() {
  rest=${2#*"$1"}
  printf %s "${rest%%\"*}" >"$cursor_file.new"
  mv "$cursor_file.new" "$cursor_file"
}

# Fails on an error that asking again would not change.
read_replies() {
  while IFS= read -r line || [ -n "$line" ]; do
    reply=${line#data: }
    case $reply in
    *'"feedCursor":"'*) save_cursor '"feedCursor":"' "$reply" ;;
    *'"cursor":"'*)
      # Handle the event first and save its cursor second: a crash then repeats it, and never loses it.
      printf '%s\n' "$reply"
      save_cursor '"cursor":"' "$reply"
      ;;
    *CURSOR_EXPIRED* | *CURSOR_UNKNOWN* | *INVALID_INPUT* | *UNAUTHENTICATED* | *FORBIDDEN*)
      printf '%s\n' "$reply" >&2
      return 1
      ;;
    '' | :* | event:* | data:) ;;
    *) printf '%s\n' "$reply" >&2 ;;
    esac
  done
}

while :; do
  [ -e "$cursor_file" ] || post application/json '{"query":"{ feedCursor }"}' | read_replies
  if [ -e "$cursor_file" ]; then
    post text/event-stream "{\"query\":\"$feed\",\"variables\":{\"after\":\"$(cat "$cursor_file")\"}}" | read_replies
  fi
  sleep 1
done
