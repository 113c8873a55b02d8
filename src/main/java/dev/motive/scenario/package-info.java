/** Scenario files, which test a world and its rules: reading, running and writing them. */
package dev.motive.scenario;
