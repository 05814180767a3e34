# Turns each SQL file that it is given into a C array of strings, one for each paragraph, ended by NULL.
# MS_OUR_NAMES is a subquery with a row for each table, view and trigger that an installed schema has.

function end_paragraph() {
  if (in_paragraph) print "    ,"
  in_paragraph = 0
}

function end_file() {
  end_paragraph()
  print "    NULL};"
}

BEGIN { print "/* Generated from sql/schema: make changes there. */" }

FNR == 1 {
  if (NR > 1) end_file()
  name = FILENAME
  gsub(/.*\/|\.sql$/, "", name)
  print "static const char *const schema_" name "[] = {"
}

{ sub(/\r$/, "") }
# A host may be set to refuse comments.
/^ *--/ { next }
{ sub(/ +-- .*/, "") }
/^$/ { end_paragraph(); next }

/^CREATE / && name !~ /^from_/ && match($0, /main\.[a-z_]+/) {
  names = names (names ? ", " : "") "('" substr($0, RSTART + 5, RLENGTH - 5) "')"
}

{
  gsub(/[\\"?]/, "\\\\&")
  print "    \"" $0 "\\n\""
  in_paragraph = 1
}

END {
  end_file()
  print "#define MS_OUR_NAMES \"(VALUES " names ")\""
}
