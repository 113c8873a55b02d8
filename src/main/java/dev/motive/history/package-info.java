/** What a run must keep to be played again, and the file that keeps it. */
package dev.motive.history;
