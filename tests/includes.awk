# Fails if a source file includes what its folder may not know. Arguments: the files under src/.

BEGIN {
  may_include["base"] = ""
  may_include["simd"] = "base"
  may_include["core"] = "base simd"
  may_include["stats"] = "base core"
  may_include["text"] = "base core simd"
  may_include["replay"] = "base core stats text"
  may_include["formats"] = "base core stats text replay"
  may_include["render"] = "base core text"
  may_include["solver"] = "base" # not core, so it cannot see a mine
  may_include["autoplay"] = "base core stats solver"
  may_include["sqlite"] = "base core simd stats text replay formats render solver autoplay generated SQLite"
  may_include["minesweeper.h"] = "SQLite"
}

function complain(what) {
  print FILENAME ":" FNR ": " what
  failed = 1
}

FNR == 1 {
  split(FILENAME, path, "/")
  folder = path[2]
  if (!(folder in may_include)) complain(folder " is not in tests/includes.awk")
}

/^[ \t]*#[ \t]*include/ {
  split($0, parts, /["<>]/)
  if (parts[2] ~ /^(sqlite3|minesweeper\.h)/) {
    target = "SQLite"
  } else if ($0 ~ /include[ \t]*"/ || parts[2] ~ /\//) {
    split(parts[2], path, "/")
    if (!(2 in path)) complain("write the path of " parts[2] " from src/")
    target = parts[2] ~ /\.\./ ? parts[2] : path[1]
  } else {
    next
  }
  if (target != folder && !index(" " may_include[folder] " ", " " target " ")) {
    complain(folder " may not include " target)
  }
}

END { exit failed }
