# Bash completion for quantlens. Options and their choices come from the program's own help.

_quantlens() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
    if [ "$COMP_CWORD" -eq 1 ]; then
        words="inspect infer preprocessing profile edit diff quantize compare report --help --version"
    elif [[ $current == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | awk '/^  --/ { print $1 }')
    elif [[ $previous == --* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null |
            awk -v option="$previous" '$1 == option && $2 ~ /^[a-z0-9_|-]+$/ && gsub(/\|/, " ", $2) { print $2 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$current")
}

# Where nothing matches, file names are completed.
complete -o default -F _quantlens quantlens
