# Joins the C files that it is given into one. Each private header goes where it is first included.

function copy(path,    line, header) {
  if (path in copied) return
  copied[path] = 1
  print "\n/************************ " path " ************************/"
  while ((getline line < path) > 0) {
    if (line ~ /^#include "[a-z]+\/[a-z_]+\.h"/) {
      split(line, header, "\"")
      copy("src/" header[2])
    } else {
      print line
    }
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
