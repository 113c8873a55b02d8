package dev.motive.scenario;

import dev.motive.scenario.Result.Status;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results as the JUnit XML that CI servers read: a suite for each file, and a case for each scenario. */
public final class JUnitReport {
    /** How every report begins, by which an old one is told from any other file. */
    public static final String OPENING = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"motive\"";

    /** XML 1.0 has no way to write these, even escaped. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]");

    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static String of(List<Result> results) {
        StringWriter text = new StringWriter();
        try {
            new JUnitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(results);
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return UNWRITABLE.matcher(text + "\n").replaceAll("\uFFFD");
    }

    private void write(List<Result> results) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        begin("testsuites", "motive", results, "\n");
        Map<String, List<Result>> files =
                results.stream().collect(Collectors.groupingBy(Result::file, LinkedHashMap::new, Collectors.toList()));
        for (Map.Entry<String, List<Result>> file : files.entrySet()) {
            begin("testsuite", file.getKey(), file.getValue(), "\n  ");
            for (Result result : file.getValue()) {
                writeCase(result);
            }
            end("\n  ");
        }
        end("\n");
        xml.close();
    }

    private void begin(String element, String name, List<Result> results, String indent) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeStartElement(element);
        xml.writeAttribute("name", name);
        xml.writeAttribute("tests", String.valueOf(results.size()));
        xml.writeAttribute("failures", count(results, Status.FAILED));
        xml.writeAttribute("errors", count(results, Status.ERROR));
        writeTime(results.stream().mapToDouble(Result::seconds).sum());
    }

    private void writeCase(Result result) throws XMLStreamException {
        xml.writeCharacters("\n    ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", result.name());
        xml.writeAttribute("classname", result.file());
        xml.writeAttribute("file", result.file());
        xml.writeAttribute("line", String.valueOf(result.line()));
        writeTime(result.seconds());
        if (result.status() != Status.PASSED) {
            xml.writeStartElement(result.status() == Status.FAILED ? "failure" : "error");
            xml.writeAttribute("message", result.message());
            xml.writeCharacters(result.detail());
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void writeTime(double seconds) throws XMLStreamException {
        xml.writeAttribute("time", String.format(Locale.ROOT, "%.3f", seconds));
    }

    private void end(String indent) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeEndElement();
    }

    private static String count(List<Result> results, Status status) {
        return String.valueOf(
                results.stream().filter(result -> result.status() == status).count());
    }
}
