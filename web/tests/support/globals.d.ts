// What `Page.run` gives to a function that it runs in the page. The elements are of any kind.

declare function $(selector: string): any;
declare function $$(selector: string): any[];
