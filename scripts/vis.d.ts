// vis-network, which pyvis bundles and the page loads as a plain script.
declare const vis: any;
