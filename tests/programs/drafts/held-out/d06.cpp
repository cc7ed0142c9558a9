#include<iostream>
#include<stdlib.h>
using namespace std;
char a[8][8];
int n,m,t,x_d,y_d,yes;
bool inside(int x,int y)
{
    if(x>=0&&x<m&&y>=0&&y<n)
        return true;
    return false;
}
void run(int x,int y,int rest)
{
    if(yes==1||!inside(x,y)||a[x][y]=='X')
        return;
    if(x==x_d&&y==y_d)
    {
        if(rest==0)
            yes=1;
        return;
    }
    int need=abs(x-x_d)+abs(y-y_d);
    if(need>rest||(rest-need)%2!=0)
        return;
    a[x][y]='X';
    run(x,y+1,rest-1);
    run(x+1,y,rest-1);
    run(x,y-1,rest-1);
    run(x-1,y,rest-1);
    a[x][y]='.';
}
int main()
{
    int x_s,y_s;
    while(cin>>n>>m>>t&&(n||m||t))
    {
        for(int i=0;i<n;i++)
            cin>>a[i];
        for(int i=0;i<n;i++)
        {
            for(int j=0;j<m;j++)
            {
                if(a[i][j]=='S')
                {
                    x_s=i;
                    y_s=j;
                }
                if(a[i][j]=='D')
                {
                    x_d=i;
                    y_d=j;
                }
            }
        }
        yes=0;
        run(x_s,y_s,t);
        if(yes)
            cout<<"YES\n";
        else
            cout<<"NO\n";
    }
}
