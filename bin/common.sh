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

# Makes a class archive, which halves the time that every later command takes to start. Compiled rules are kept beside it.
prepare() {
  local jar=$1 archive=$2
  mkdir -p "$archive.rules"
  "$java" "${tuning[@]}" "-Dmotive.cache=$archive.rules" -XX:TieredStopAtLevel=1 -cp "$jar" \
    dev.motive.cli.Preparation "$archive" </dev/null >/dev/null 2>&1 || true
}

launch() {
  local jar=$1 archive=$2
  shift 2
  [ ! -s "$archive" ] || tuning+=("-XX:SharedArchiveFile=$archive")
  case "$* " in
    "sweep "* | "serve "*--players* | "serve "*--telnet*) tuning+=("@$home/bin/busy.options") ;;
  esac
  # Moving the archive to a random address takes 40 ms, which only a server has reason to spend.
  [[ ${1:-} =~ ^(serve|host)$ ]] || tuning+=(-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0)
  tuning+=("-Dmotive.cache=$archive.rules")
  # shellcheck disable=SC2086 # The options are meant to be split.
  exec "$java" "${tuning[@]}" ${MOTIVE_JAVA_OPTS:-} -jar "$jar" "$@"
}
