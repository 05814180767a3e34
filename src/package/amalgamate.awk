# Joins the C files that it is given into one. Each private header goes where it is first included.
# A file that cannot be read is an error, so that no piece is ever left out in silence.

function is_public(header) {
  return header == "minesweeper.h" || header == "sqlite3.h" || header == "sqlite3ext.h"
}

function copy(path,    line, status, parts) {
  if (path in copied) return
  copied[path] = 1
  print "\n/************************ " (path ~ /^src\// ? path : "sql/schema") " ************************/"
  while ((status = (getline line < path)) > 0) {
    if (line ~ /^[ \t]*#[ \t]*include[ \t]*"/ && split(line, parts, "\"") && !is_public(parts[2])) {
      copy((parts[2] ~ /^generated\// ? build "/" : "src/") parts[2])
    } else if (line ~ /^#include "sqlite3ext\.h"/) {
      # After sqlite3.c in the same file, this header need not be at hand.
      print "#ifndef SQLITE3EXT_H\n" line "\n#endif"
    } else {
      print line
    }
  }
  if (status < 0) {
    print "amalgamate.awk: cannot read " path > "/dev/stderr"
    exit 1
  }
  close(path)
}

BEGIN {
  print "/*"
  print " * Minesweeper for SQLite " version ", generated from its sources: make changes there."
  print " * Compile it with -DSQLITE_CORE to link it into a program, or without as a loadable extension."
  print " */"
  print "#define MS_AMALGAMATION"
  print "#define MS_PRIVATE static"
  print ""
  print "/* Without fused multiply-adds, the solver makes the same guesses on every processor. */"
  print "#if defined(__clang__)"
  print "#pragma STDC FP_CONTRACT OFF"
  print "#elif defined(__GNUC__) && defined(__FP_FAST_FMA)"
  print "#pragma GCC optimize(\"fp-contract=off\")"
  print "#endif"
  for (i = 1; i < ARGC; i++) copy(ARGV[i])
}
