# What the scripts in this folder share.
home=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

tuning=("@$home/bin/java.options" "-Dmotive.home=$home")

# Java reads arguments and file names by the locale. It has only ASCII in the C locale, which is also what it gets when
# any part of the locale is not installed, as is common over ssh and in containers. Then "locale" complains.
case $(locale charmap 2>&1) in
  ANSI_X3.4* | *ASCII | *locale*) export LC_ALL=C.UTF-8 ;;
esac

missing() {
  echo "error: Motive needs $1, and cannot find it. $2" >&2
  exit 2
}

need_java() {
  command -v "$java" >/dev/null || missing "Java, 17 or later" "Install it, or set JAVA_HOME."
}

need_maven() {
  local javac=${JAVA_HOME:+$JAVA_HOME/bin/}javac version
  command -v "$javac" >/dev/null || missing "a JDK, 17 or later" "A Java runtime alone cannot build it."
  version=$("$javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 17 ] || missing "a JDK, 17 or later" "This one is older."
  command -v mvn >/dev/null || missing "Maven, 3.8 or later" "Install it, and put mvn on the PATH."
}

need_node() {
  local wanted="Node.js, 20.19 or later, with npm"
  command -v node >/dev/null && command -v npm >/dev/null || missing "$wanted" "It builds the viewer's page."
  node -e 'const [major, minor] = process.versions.node.split("."); process.exitCode = +(major * 100 + +minor < 2019)' ||
    missing "$wanted" "This one is older."
}

# A class archive halves the time that every later command takes to start. It is left empty if this Java cannot make
# one. Compiled rules are kept beside it, and the run that makes it both reads some and compiles others.
archive_classes() {
  local jar=$1 archive=$2
  local quick=("$java" "${tuning[@]}" "-Dmotive.cache=$archive.rules" -XX:TieredStopAtLevel=1)
  rm -rf "$archive.rules"
  mkdir -p "$archive.rules"
  touch "$archive"
  if {
    "${quick[@]}" -jar "$jar" rules town-square &&
      "${quick[@]}" "-XX:ArchiveClassesAtExit=$archive.$$" -jar "$jar" why town-square fox-1 --tick 30 --json
  } </dev/null >/dev/null 2>&1 && [ -f "$archive.$$" ]; then
    mv -f "$archive.$$" "$archive"
  fi
}

launch() {
  local jar=$1 archive=$2
  shift 2
  [ ! -s "$archive" ] || tuning+=("-XX:SharedArchiveFile=$archive")
  case "$* " in
    "sweep "* | "serve "*--players* | "serve "*--telnet*) tuning+=("@$home/bin/busy.options") ;;
  esac
  tuning+=("-Dmotive.cache=$archive.rules")
  # shellcheck disable=SC2086 # The options are meant to be split.
  exec "$java" "${tuning[@]}" ${MOTIVE_JAVA_OPTS:-} -jar "$jar" "$@"
}
