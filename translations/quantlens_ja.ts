<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ql::Message</name>
    <message>
        <source>The computer ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs, or use fewer threads or smaller inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please report this, with the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 smaller (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text must stand in straight double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON allows no comma after the last entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backslash must be doubled. In a path, “/” also serves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” stands twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma, a quote or a closing bracket is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colon is missing after the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closing quote is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a JSON value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8 or UTF-16 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is the right file, save it again as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that this is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the JSON there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds a JSON list, where an object in braces is expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“format_version” is missing, or is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is the right file, add &quot;format_version&quot;: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format version %1, and this QuantLens reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer QuantLens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the folder exists, can be written to and has room.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
