# Lists the elements of an SVG that are painted, in order, whatever the order and quotes of their attributes:
#   NAME X Y OUTLINE CONTENT DEGREES TRACK LINE
# X and Y are where it stands, or the picture's size. CONTENT is a text's first word, or the shape that is used. TRACK
# is how far a line runs beside its cells, and LINE is solid or dashed. What an element lacks is "-".
function attribute(name) {
    if (!match($0, "[ \n]" name "=(\"[^\"]*\"|'[^']*')")) return "-"
    return substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 4)
}
BEGIN { RS = "<" }
/^defs/ { defining = 1 }
/^\/defs/ { defining = 0 }
defining || !/^[a-z]/ { next }
{
    name = $1
    sub(/>.*/, "", name)
    x = attribute(name == "svg" ? "width" : "x")
    y = attribute(name == "svg" ? "height" : "y")
    degrees = track = "-"
    transform = attribute("transform")
    gsub(/[a-z(),]+/, " ", transform)
    count = split(transform, numbers, " ")
    if (count >= 3) { x = numbers[1]; y = numbers[2]; degrees = numbers[3] }
    if (count >= 5) track = numbers[5]
    split(substr($0, index($0, ">") + 1) " -", words, " ")
    content = name == "use" ? substr(attribute("xlink:href"), 2) : words[1]
    print name, x, y, attribute("stroke"), content, degrees, track, attribute("stroke-dasharray") == "-" ? "solid" : "dashed"
}
